import * as aws from "@pulumi/aws";
import * as hcloud from "@pulumi/hcloud";

const datacenter = "fsn1-dc14";
new hcloud.Server("shorthand", { serverType: "cx23", datacenter }); // want "safe"
new hcloud.Server("equal", {
    serverType: "cx23",
    datacenter: "nbg1-dc3", // want "safe"
    location: "nbg1",
});
export const own = { datacenter: "fsn1-dc14" };
export const region = aws.getRegionOutput().name; // want "safe"
export const awaited = aws.getRegion().then(({ name }) => name); // want "safe"
