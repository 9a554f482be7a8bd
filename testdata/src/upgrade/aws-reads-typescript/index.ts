import * as aws from "@pulumi/aws";
import * as pulumi from "@pulumi/pulumi";

const gateway = new aws.ec2.NatGateway("nat", { subnetId: "subnet-1" });
new aws.ec2.NetworkInterface("required", { subnetId: gateway.subnetId });
new aws.ec2.Instance("optional", { subnetId: gateway.subnetId });
export const declared: pulumi.Output<string> = gateway.subnetId;
export const upper = gateway.subnetId.apply((id) => id.toUpperCase());
export const whole = gateway.subnetId;
export const text = pulumi.interpolate`in ${gateway.subnetId}`;
export const same: pulumi.Output<string> = gateway.publicIp;

const cluster = new aws.eks.Cluster("shop", { roleArn: "arn", vpcConfig: { subnetIds: [gateway.subnetId] } });
export const authority = cluster.certificateAuthorities[0].data;
export const issuer = cluster.identities[0].oidcs[0].issuer;

export async function vpcOf(name: string): Promise<string> {
    const zone = await aws.route53.getZone({ name });
    return zone.vpcId;
}
