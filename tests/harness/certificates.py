"""A private certificate authority, for providers that speak TLS."""

import secrets
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


class Authority:
    """`file` holds its certificate."""

    def __init__(self, folder: Path) -> None:
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._name = _name(secrets.token_hex(8))
        self.file = folder / f"authority-{secrets.token_hex(4)}.pem"
        self.file.write_bytes(self._sign(self._name, self._key, x509.BasicConstraints(True, None), days=1))

    def server(self, host: str, days: int = 1) -> ssl.SSLContext:
        """A server's side of TLS, with a certificate for `host` that expires in `days`."""
        key = ec.generate_private_key(ec.SECP256R1())
        name = x509.IPAddress(ip_address(host)) if host[0].isdigit() else x509.DNSName(host)
        certificate = self._sign(_name(host), key, x509.SubjectAlternativeName([name]), days)
        chain = self.file.with_name(f"server-{secrets.token_hex(4)}.pem")
        chain.write_bytes(certificate + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(chain)
        return context

    def _sign(
        self, subject: x509.Name, key: ec.EllipticCurvePrivateKey, extension: x509.ExtensionType, days: int
    ) -> bytes:
        now = datetime.now(UTC)
        draft = x509.CertificateBuilder(
            self._name,
            subject,
            key.public_key(),
            x509.random_serial_number(),
            now - timedelta(9),
            now + timedelta(days),
        )
        return draft.add_extension(extension, critical=False).sign(self._key, SHA256()).public_bytes(Encoding.PEM)


def _name(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, common_name)])
