import pulumi_tls as tls

key = tls.PrivateKey("key", algorithm="RSA")
tls.CertRequest("web", key_algorithm=key.algorithm, private_key_pem=key.private_key_pem)
