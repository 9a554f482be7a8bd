import pulumi_cloudflare as cloudflare

site = cloudflare.Zone("site", account_id="0123", zone="example.com")
shop = cloudflare.get_zone_output(account_id=("0123"))

cloudflare.Record(
    "www",
    zone_id=site.id,
    name="www",
    type="CNAME",
    value="example.com",
)
