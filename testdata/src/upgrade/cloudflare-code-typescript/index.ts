import * as cloudflare from "@pulumi/cloudflare";
import * as pulumi from "@pulumi/pulumi";

const zone = new cloudflare.Zone("shop", { accountId: "account", zone: "example.com" });
const record = new cloudflare.Record("www", { zoneId: zone.id, name: "www", type: "A", content: "192.0.2.1", ttl: 300 });
const tunnel = new cloudflare.ZeroTrustTunnelCloudflared("tunnel", { accountId: "account", name: "shop", secret: "c2VjcmV0" });
const own = { hostname: "www", accountId: "account" };

export const account: pulumi.Output<string> = zone.accountId;
export const host = record.hostname;
export const url = pulumi.interpolate`https://${record.hostname}`;
export const target = tunnel.cname;
export const token = tunnel.tunnelToken;
export const same = [own.hostname, own.accountId, tunnel.accountId];

export const groups = ["dns", "cache"];
new cloudflare.ApiToken("deploy", {
    name: "deploy",
    policies: [{ effect: "allow", permissionGroups: groups, resources: { "com.cloudflare.api.account.*": "*" } }],
});

export const schedules = ["0 3 * * *", "0 4 * * *"];
new cloudflare.WorkersCronTrigger("nightly", { accountId: "account", scriptName: "report", schedules: schedules });
