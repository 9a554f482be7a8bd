import * as hcloud from "@pulumi/hcloud";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

new hcloud.Network("main", {
    ipRange: "10.0.0.0/16",
    labels: { team: config.get("team"), stage: config.require("stage") },
});
