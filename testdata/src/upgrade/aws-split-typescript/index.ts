import * as aws from "@pulumi/aws";
import * as pulumi from "@pulumi/pulumi";

const stageName = pulumi.getStack();
const deployment = new aws.apigateway.Deployment("api", {
  restApi: "a1",
  stageName,
});
export const url = pulumi.interpolate`${deployment.invokeUrl}/orders`;

new aws.ecs.Cluster("shop", {
  capacityProviders: ["FARGATE"],
  defaultCapacityProviderStrategies: [
    { capacityProvider: "FARGATE", weight: 1 },
  ],
});

export const subnets = aws.ec2.getSubnetIdsOutput({ vpcId: "vpc-1" }).ids;
