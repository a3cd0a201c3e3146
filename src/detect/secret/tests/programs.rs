//! Code and programs' output that stand where a secret might.

use crate::detect::tests::{assert_finds, assert_leaves};
use crate::label::Label;

#[test]
fn an_expression_with_a_sigil_is_no_secret() {
    assert_leaves(&[
        "$password = $this->request->getPassword();",
        "$password = $_POST['password'];",
        "$user->user_pass = $pass1;",
        "'password' => $row[0],",
        "$html .= 'accesskey=\"'.$accesskey.'\"';",
        "my $pass = $self->{pass};",
        "@api_key = @config[:api_key]",
        "'password' => '--password='.$connection['password'],",
    ]);
    assert_finds(
        Label::PASSWORD,
        &[
            "    password = ⟦$uperS3cret⟧",
            "DB_PASSWORD=⟦$ecret[9x⟧",
            "I paid $40, password: ⟦$ecr3t⟧, thanks",
            "Login(id=7, password=⟦$ecr3t⟧)",
            "$password = '⟦hunter2⟧';",
        ],
    );
}

#[test]
fn digits_make_no_secret_of_an_operand() {
    assert_leaves(&[
        "password: z.string().min(8),",
        "{ password: req.body.password1 }",
        "const token = res1.body.token;",
        "Password: cfg.DB2.Password,",
        "  password = random_password.db1.result",
        "password: Option<Sha256>,",
        "PrivateKey: testRSA2048PrivateKey,",
        "pass = proxy_uri&.password",
        "where(user: user, password: password).first",
        "login({\"user\": user, \"password\": password})",
        "connect(\n    region=region,\n    secret_key=aws_secret_key\n)",
        "NULL_PASSWORD = 1<<8,",
        "const UNEXPECTED_TOKEN = /^Unexpected token/i",
    ]);
    assert_finds(
        Label::PASSWORD,
        &[
            "password: ⟦my.secret.pass1⟧",
            "my password is ⟦my.secret.pass1⟧, ok",
            "password: ⟦ab(c)12x⟧, id: 7",
            "{id: 7, password: ⟦hunter2⟧}",
            "connect(\n    region=region,\n    password=⟦letmein⟧\n)",
        ],
    );
}

#[test]
fn a_declaration_holds_no_secret() {
    assert_leaves(&[
        "type token uint32",
        "func open(privateKey *[32]byte) {\n\tvar secretKey [32]byte\n}",
        "type Keys struct {\n\tearlySecret *tls13.EarlySecret\n\tpassword *uint16\n}",
        "#define CKK_GENERIC_SECRET (0x10UL)",
        "nosecret:\n#endif",
        "def raise_no_secret_key #:nodoc:",
        "NMTOKEN = \"(?:#{NAME_CHAR})+\"",
        "password: \"--password\",",
        "'password' => 'required|min:8|confirmed',",
        "\tATTR_TOKEN,\t/* u32 */\n\tATTR_FAMILY_V4,\t/* u16 */",
    ]);
    assert_finds(Label::PASSWORD, &["password: ⟦uint3r99⟧", "Password:\n⟦#Xy12abc⟧"]);
}

#[test]
fn a_test_that_passes_has_no_password() {
    assert_leaves(&[
        "--- PASS: TestLogin/empty_input (0.00s)",
        "PASS: base64-roundtrip\nPASS: sha256sum\nFAIL: md5sum",
        " PASS  src/a.test.js\n PASS  src/h264.spec.js",
        "✓ hashes the password 1042ms",
    ]);
    assert_finds(
        Label::PASSWORD,
        &["USER: admin\nPASS: ⟦test123⟧", "ID: 1\nPASS: ⟦Xk29!pq⟧\nID: 2\nPASS: ⟦Zq81!mm⟧", "password ⟦12345s⟧"],
    );
}

#[test]
fn what_follows_a_route_or_a_file_is_no_secret() {
    assert_leaves(&[
        "\"POST /reset-password HTTP/1.1\" 200 2326",
        "POST /api/v1/token 12.5ms",
        "cp /etc/passwd passwd.bak1",
        "chmod 600 /run/secrets/db_password 2>/dev/null",
        "cat secrets/password | base64 -d",
    ]);
    assert_finds(
        Label::PASSWORD,
        &["etcdctl put /app/db/password ⟦hunter2⟧", "/etc/db_password:⟦hunter2⟧", "password | ⟦hunter2⟧"],
    );
}

#[test]
fn a_string_is_a_secret_inside_a_call_that_only_converts_it() {
    assert_finds(
        Label::API_KEY,
        &[
            "var jwtSecret = []byte(\"⟦my-signing-phrase⟧\")",
            "const secretKey = Buffer.from('⟦56288B726C73829F7A3E47B1⟧', 'hex')",
            "const secret = new TextEncoder().encode(\"⟦Xk29pqLm77Zr1aa⟧\")",
            "api_key = SecretStr(\"⟦Xk29pqLm77Zr1aa⟧\")",
        ],
    );
    assert_finds(Label::PASSWORD, &["let password = String::from(\"⟦letmein⟧\");", "Password: ptr.To(\"⟦hunter2⟧\"),"]);
    assert_leaves(&[
        "password = os.getenv(\"PW1\")",
        "password = viper.GetString(\"db.pass1\")",
        "password = raw.decode(\"utf-8\")",
        "var ErrBadPassword = errors.New(\"bcrypt: mismatch\")",
        "readSecret = map[QUICLevel]suiteSecret{}",
    ]);
}

#[test]
fn a_string_is_a_secret_however_its_variable_is_declared() {
    let declarations = [
        "const char password[16] = \"~\";",
        "std::string password{\"~\"};",
        "#define WIFI_PASSWORD \"~\"",
        "const password: string = `~`;",
        "log(\"password: str = \\\"~\\\"\")",
        "var password string = \"~\"",
        "const PASSWORD: &'static str = \"~\";",
        "static PASSWORD: &[u8] = b\"~\";",
        "val password: String? = \"~\"",
        "password: str | None = \"~\"",
        "password: str = Field(default=\"~\")",
        "public string Password { get; set; } = @\"~\";",
        "password = \"\"\"~\"\"\"",
        "let password = r#\"~\"#;",
        "password ||= '~'",
        "password <- \"~\"",
        "const password =\n  '~';",
        "PASSWORD = (\n    \"~\"\n)",
        "user, password = \"app\", \"~\"",
        "storePassword \"~\"",
        "CREATE LOGIN app WITH PASSWORD = N'~';",
        "ALTER USER app WITH PASSWORD '~';",
        "password: &shared ~\n",
    ];
    for ending in ["\n", "\r\n", "\r"] {
        assert_finds(Label::PASSWORD, &declarations.map(|it| it.replace('~', "⟦letmeinplease⟧").replace('\n', ending)));
    }
    assert_finds(
        Label::API_KEY,
        &["headers.Set(\"X-Api-Key\", \"⟦Xk29pqLm77Zr1aa⟧\")", "<string name=\"api_key\">⟦Xk29pqLm77Zr1aa⟧</string>"],
    );
    assert_leaves(&[
        "password = f\"{user}-{salt}\"",
        "password: l'ancien mot, c'est tout",
        "password: Widget = \"plain\"",
        "if password == \"none\":",
        "password =\n\"other\"",
        "<string name=\"password\">Password</string>",
    ]);
}

#[test]
fn a_generator_s_brackets_make_no_code() {
    let drawn =
        ["S<xO<XNupO$Ws#%/v%%I", "omHc(s!|a810P5y*", "xV[@AyBe363U", "kas[t6Bg)6E>{7O-)V~8", "V_8#{.r28lXh:+Tyrvp-"];
    for place in ["password=⟦@⟧", "    password = ⟦@⟧", "{id: 7, password: ⟦@⟧, ok: true}", "\"password\": \"⟦@⟧\""]
    {
        assert_finds(Label::PASSWORD, &drawn.map(|password| place.replace('@', password)));
    }
}

#[test]
fn what_a_client_library_says_of_its_keys_is_no_secret() {
    assert_leaves(&[
        "cost_per_token: 0.0000025\noutput_cost_per_token: 2.5e-06\nprice_per_token: 3e-07",
        "names = {'mount_account_token': 'mountAccountToken', 'v2_api_key': 'V2_API_KEY'}",
        "types = {'secret': 'V1SecretEnvSource'}",
        "ACCESS_TOKEN = 'urn:ietf:params:oauth:token-type:access_token'\nVENDOR_API_KEY = 'x-vendor-api-key'",
        "    base = resolve(url=None, api_key=None)[0]",
        "connect(\n    api_key=own_value or settings.key,\n    password=typed_text if typed else None,\n)",
        ":param password: unused\n@param password: anything\n:param api_key: _description_",
    ]);
    assert_finds(
        Label::PASSWORD,
        &[
            "password: ⟦0.577215⟧",
            ":param password: ⟦Tr0ub4dor⟧",
            "try password=⟦open_sesame⟧ or ask",
            "db_pass=⟦V1nter⟧",
        ],
    );
    assert_finds(Label::API_KEY, &["api_key: ⟦0.9f3ab77c1e⟧", "{'secret': '⟦MySecretValue1⟧'}"]);
}

#[test]
fn a_drawn_password_may_start_as_code_or_a_reference_does() {
    assert_finds(
        Label::PASSWORD,
        &[
            "password = \"⟦)kq7Vmxe2_⟧\"",
            "<password>⟦,Tb4(uZr8w⟧</password>",
            "password: '⟦%Gd38Ky5c%⟧'",
            "password: '⟦#(r6NWa*pe⟧'",
            "password: ⟦0x7Qm2Rkz⟧",
            "my password is ⟦t4Kw'#9zR⟧",
            "run('password=⟦t4Kw9zR⟧',retry)",
        ],
    );
    assert_leaves(&[
        "log(\"password=\"),e2B.show(\"done\")",
        "password: '%DB2_PASSWORD%'",
        "password: '%(dbPass1)s'",
        "password: $(Db2Password)",
        "password: 0xFfe1",
    ]);
}
