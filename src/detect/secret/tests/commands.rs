use crate::detect::tests::{assert_finds, assert_leaves};
use crate::label::Label;

#[test]
fn a_password_is_found_where_its_program_takes_it() {
    assert_finds(
        Label::PASSWORD,
        &[
            "zip -r -P ⟦tiger⟧ out.zip docs; 7z a -p⟦tiger⟧ out.7z docs",
            "mongosh -u app -p ⟦tiger⟧ shop && mongo --username app -p ⟦tiger⟧",
            "sqlcmd -S db -U sa -P ⟦T1ger!⟧",
            "keytool -list -storepass ⟦tiger⟧ -keypass ⟦otter⟧",
            "smbclient //files/share -U app%⟦tiger⟧",
            "ldapsearch -D cn=app -w ⟦tiger⟧ -b dc=test",
            "az login -u ci -p ⟦tiger⟧",
            "ssh-keygen -t ed25519 -N '⟦two words⟧' -f key",
            "htpasswd -b .htpasswd app ⟦tiger⟧; htpasswd -nb app ⟦otter⟧",
            "rabbitmqctl add_user app ⟦tiger⟧",
            "net user app ⟦T1ger!⟧ /add",
            "ConvertTo-SecureString \"⟦T1ger!⟧\" -AsPlainText -Force",
            "echo '⟦tiger⟧' | sudo -S true; echo \"app:⟦otter⟧\" | chpasswd",
            "printf ⟦tiger⟧ | docker login -u ci --password-stdin",
        ],
    );
}

#[test]
fn a_command_is_read_however_it_is_quoted_and_wherever_it_stands() {
    assert_finds(
        Label::PASSWORD,
        &[
            "mysql -u mysql -p'⟦p@ss w0rd⟧' shop",
            "docker exec -it mysql mysql -uroot -p⟦tiger⟧",
            "/usr/bin/mysqldump -p⟦ti&ger⟧ shop > shop.sql",
            "run `mysql.exe -p⟦tiger⟧` now, or $(mysql -p⟦otter⟧)",
            "mysql -h $(hostname -f) -p⟦tiger⟧; curl https://a.test/\"$ID\"/x -u app:⟦otter⟧",
            r"'curl -X POST \\\n  -u app:⟦tiger⟧'",
            "ssh db 'mysql -p⟦tiger⟧'",
            r#""cd /srv\nmysql -p⟦tiger⟧\nls""#,
            r#"{"run": "curl -u \"app:⟦tiger⟧\" https://a.test"}"#,
            "curl -X POST \\\r\n  -d '{\n \"a\": 1\n}' \\\n  --user=app:⟦tiger⟧ https://a.test",
            r#"curl -d "{\"a\": \"b c\"}" https://a.test/zip?a=1&b=2 -su app:⟦tiger⟧"#,
        ],
    );
}

#[test]
fn the_same_option_of_another_program_is_left_alone() {
    assert_leaves(&[
        "docker run --name mongo -p 27017:27017 mongo; docker run --name mysql -p3306:3306 mysql",
        "kubectl logs mongo -p app; ssh mongo -p 2222; ssh root@mysql -p2222",
        "sshpass -e ssh -p 2222 db; sshpass -f file /usr/bin/ssh -p 2222 db",
        "mysql -P3306 -p shop\nmkdir -pv shop",
        "ssh-keygen -N \"\" -f key; htpasswd -c .htpasswd app; net user app /add",
        "echo \"$TOKEN\" | docker login --password-stdin; echo done | tee log; sudo -S true",
        "use --db-password and --db-user, or --password with --host",
        "The docker login -p option is unsafe.",
    ]);
}
