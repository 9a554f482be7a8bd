import * as fs from "fs";
import * as hcloud from "@pulumi/hcloud";
import { Server } from "@pulumi/hcloud";
import * as pulumi from "@pulumi/pulumi";
import { fallback, Size, SIZES } from "./barrel";

const config = new pulumi.Config();
export const pools = fs.readFileSync("pools.yaml", "utf8");
new hcloud.Network("cx11", { ipRange: "10.0.0.0/8" }); // not a cx11

new Server("frozen", { serverType: SIZES.small });
new Server("enum", { serverType: Size.Large });
new Server("reexport", { serverType: fallback });
new Server("nullish", { serverType: config.get("a") ?? 'cx11' }); // want "update"
new Server("or", { serverType: process.env.SERVER_TYPE || "cx21" }); // want "update"
new Server("nested", { serverType: config.requireObject<{ nodeType: string }>("cluster").nodeType });

const base = { serverType: "cx31", image: "debian-13" }; // want "update"
new Server("spread", { ...base, location: "fsn1" });

[{ size: "cpx11", place: "ash" }, { size: "cpx21", place: "sin" }].forEach(({ size, place }) => // want "cpx21.*update"
    new Server(place, { serverType: size, location: place }));

class Pool extends pulumi.ComponentResource {
    constructor(name: string, args: { size?: string }, spare = "cx41") { // want "update"
        super("demo:index:Pool", name);
        new Server(name, { serverType: args.size ?? spare });
    }
}
new Pool("pool", { size: pulumi.getStack() === "prod" ? "ccx12" : undefined }); // want "update"

const listed: "cx11" | "cx33" = "cx11"; // want "no fix.*allows the old value"
new Server("listed", { serverType: listed });

export const unused: hcloud.ServerArgs = { serverType: "cx21" }; // want "error.*update"
export const shadowed = (hcloud: any) => new hcloud.Server("web", { name: "cx11" });
