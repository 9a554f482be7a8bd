import * as aws from "@pulumi/aws";
import { type Input } from "@pulumi/pulumi";

function withOwner(tags?: Input<Record<string, Input<string>>>) {
    return tags;
}

export function server(args: aws.ec2.InstanceArgs) {
    const instance = new aws.ec2.Instance("web", { ...args, tags: withOwner(args.tags) });
    new aws.ec2.KeyPair("web", { publicKey: args.userData ?? "none" });
    if (args.subnetId) {
        new aws.ec2.NetworkInterface("web", { subnetId: args.subnetId });
    }
    return instance;
}
