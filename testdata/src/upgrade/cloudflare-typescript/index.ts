import * as cloudflare from "@pulumi/cloudflare";

const accountId = "0123";
const site = new cloudflare.Zone("site", { accountId, zone: "example.com" });
const shop = cloudflare.getZoneOutput({ name: "example.org" });

new cloudflare.Record("www", {
    zoneId: site.id,
    name: "www",
    type: "CNAME",
    value: "example.com",
});
new cloudflare.Tunnel("edge", { accountId, name: shop.name, secret: "c2VjcmV0" });

async function account(): Promise<string> {
    return accountId;
}

export async function blog() {
    return new cloudflare.Zone("blog", { accountId: await account(), zone: "example.net" });
}
