import * as hcloud from "@pulumi/hcloud";
import * as pulumi from "@pulumi/pulumi";

const settings: Record<string, any> = { size: 3 };
const network = new hcloud.Network("net", { ipRange: "10.0.0.0/8" });

interface WebArgs {
    labels?: { [key: string]: any }; // want "safe"
}

class Web extends pulumi.ComponentResource {
    constructor(name: string, args: WebArgs) {
        super("demo:index:Web", name);
        new hcloud.Firewall(name, { labels: args.labels });
    }
}

new Web("web", { labels: { public: true, network: network.id } }); // want "safe"

function tagsFor(role: string): Record<string, any> { // want "safe"
    return { role, shard: settings.size > 1 ? 2 : 1 }; // want "safe" "safe"
}

new hcloud.Firewall("helper", { labels: tagsFor("db") });
