import pulumi_gcp as gcp

gcp.sql.DatabaseInstance(
    "open",
    database_version="POSTGRES_15",
    settings={"tier": "small", "ip_configuration": {"require_ssl": False}},
)
gcp.sql.DatabaseInstance(
    "closed",
    database_version="POSTGRES_15",
    settings={
        "tier": "small",
        "ip_configuration": {"require_ssl": False, "ssl_mode": "ENCRYPTED_ONLY"},
    },
)
