import pulumi_cloudflare as cloudflare

ACCOUNT = "0123"

shop = cloudflare.get_zone_output(name="example.org", account_id=ACCOUNT)
tunnel = cloudflare.Tunnel("edge", account_id=ACCOUNT, name="edge", secret="c2VjcmV0")
cloudflare.Record(
    "app",
    zone_id="4567",
    name="app",
    type="CNAME",
    content=tunnel.cname,
    allow_overwrite=True,
)
cloudflare.AccessGroup(
    "staff",
    account_id=ACCOUNT,
    name="staff",
    includes=[
        cloudflare.AccessGroupIncludeArgs(service_tokens=["a", "b"]),
        {"everyone": True},
    ],
    requires=[{"email_domains": ["example.com", "example.org"]}],
)
cloudflare.PagesProject(
    "docs",
    account_id=ACCOUNT,
    name="docs",
    production_branch="main",
    deployment_configs={"production": {"kv_namespaces": {"MY_CACHE": "89ab"}}},
)
cloudflare.WorkersCronTrigger(
    "nightly", account_id=ACCOUNT, script_name="worker", schedules=["0 3 * * *"]
)
cloudflare.WorkersScript(
    "api",
    account_id=ACCOUNT,
    name="api",
    content="export default {};",
    module=False,
    secret_text_bindings=[
        cloudflare.WorkersScriptSecretTextBindingArgs(name="KEY", text="k"),
    ],
    r2_bucket_bindings=[
        {"name": "FILES", "bucket_name": "files"},
    ],
)
