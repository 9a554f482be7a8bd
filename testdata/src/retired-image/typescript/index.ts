import * as hcloud from "@pulumi/hcloud";

new hcloud.Server("gone", { serverType: "cx23", image: "debian-11" }); // want "2026-11-30"
new hcloud.Server("ignored", { serverType: "cx23", image: "debian-11" }, { ignoreChanges: ["image"] });
