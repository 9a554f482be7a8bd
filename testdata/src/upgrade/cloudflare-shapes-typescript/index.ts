import * as cloudflare from "@pulumi/cloudflare";
import * as pulumi from "@pulumi/pulumi";

const accountId = "0123";
const owner = "owner@example.com";
const site = new cloudflare.Zone("site", { accountId, zone: "example.com", plan: "free", jumpStart: true });
export const shop = cloudflare.getZoneOutput({ name: process.env.DOMAIN, accountId });

new cloudflare.Record("www", {
    zoneId: site.id,
    name: "www",
    type: "CNAME",
    value: "example.com",
    allowOverwrite: true
});

const tunnel = new cloudflare.Tunnel("edge", { accountId, name: "edge", secret: "c2VjcmV0" });
new cloudflare.Record("app", { zoneId: site.id, name: "app", type: "CNAME", content: tunnel.cname, allowOverwrite: false });
export const url = pulumi.interpolate`https://${tunnel.cname}`;

new cloudflare.TunnelConfig("edge", {
    accountId,
    tunnelId: tunnel.id,
    config: {
        ingressRules: [{ service: "http://app", originRequest: { connectTimeout: "30s", bastionMode: false } }],
    },
});

new cloudflare.AccessGroup("staff", {
    accountId,
    name: "staff",
    includes: [
        {
            emails: [
                owner,
                "admin@example.com",
            ],
        },
        { anyValidServiceToken: true },
    ],
    requires: [{ geos: ["DE", "FR"] }],
    excludes: [{ commonName: "old" }],
});

const cache = new cloudflare.WorkersKvNamespace("cache", { accountId, title: "cache" });
new cloudflare.PagesProject("docs", {
    accountId,
    name: "docs",
    productionBranch: "main",
    deploymentConfigs: { production: { kvNamespaces: { CACHE: cache.id }, r2Buckets: { "FILES": "files" } } },
});
new cloudflare.WorkersCronTrigger("nightly", { accountId, scriptName: "worker", schedules: ["0 3 * * *", "0 4 * * 1"] });
new cloudflare.TieredCache("tiers", { zoneId: site.id, cacheType: "smart" });
new cloudflare.PageRule("cache", { zoneId: site.id, target: "example.com/*", actions: { browserCacheTtl: "3600" } });

type Entry = Omit<cloudflare.RecordArgs, "zoneId"> & { id: string };
const entries: Entry[] = [
    { id: "apex", name: "@", type: "A", content: "192.0.2.1" },
    { id: "mail", name: "mail", type: "A", content: "192.0.2.2", ttl: 300 },
];
for (const entry of entries) {
    new cloudflare.Record(entry.id, { ...entry, zoneId: site.id });
}

new cloudflare.WorkersScript("api", {
    accountId,
    name: "api",
    content: "export default {};",
    module: true,
    kvNamespaceBindings: [{
        name: "CACHE",
        namespaceId: cache.id,
    }],
    plainTextBindings: [{
        name: "STAGE",
        text: "live",
    }, {
        name: "OWNER",
        text: owner,
    }],
});
new cloudflare.PagesProject("shop", {
    accountId,
    name: "shop",
    productionBranch: "main",
    deploymentConfigs: { preview: { environmentVariables: { OWNER: owner }, failOpen: true } },
});
