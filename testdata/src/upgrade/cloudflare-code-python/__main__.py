import types

import pulumi
import pulumi_cloudflare as cloudflare

zone = cloudflare.Zone("shop", account_id="account", zone="example.com")
record = cloudflare.Record("www", zone_id=zone.id, name="www", type="A", content="192.0.2.1", ttl=300)
tunnel = cloudflare.ZeroTrustTunnelCloudflared("tunnel", account_id="account", name="shop", secret="c2VjcmV0")
own = types.SimpleNamespace(hostname="www", account_id="account")

pulumi.export("account", zone.account_id)
pulumi.export("host", record.hostname)
pulumi.export("url", record.hostname.apply(lambda host: f"https://{host}"))
pulumi.export("target", tunnel.cname)
pulumi.export("token", tunnel.tunnel_token)
pulumi.export("same", [own.hostname, own.account_id, tunnel.account_id])

groups = ["dns", "cache"]
cloudflare.ApiToken(
    "deploy",
    name="deploy",
    policies=[
        cloudflare.ApiTokenPolicyArgs(
            effect="allow",
            permission_groups=groups,
            resources={"com.cloudflare.api.account.*": "*"},
        )
    ],
)

it = ["0 3 * * *", "0 4 * * *"]
cloudflare.WorkersCronTrigger("nightly", account_id="account", script_name="report", schedules=it)
pulumi.export("lists", [groups, it])
