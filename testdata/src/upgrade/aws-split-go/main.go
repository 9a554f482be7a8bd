package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v5/go/aws/apigateway"
	"github.com/pulumi/pulumi-aws/sdk/v5/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v5/go/aws/ecs"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		deployment, err := apigateway.NewDeployment(ctx, "api", &apigateway.DeploymentArgs{
			RestApi:   pulumi.String("a1"),
			StageName: pulumi.String("prod"),
			Variables: pulumi.StringMap{"table": pulumi.String("orders")},
		})
		if err != nil {
			return err
		}
		ctx.Export("url", deployment.InvokeUrl)

		_, err = ecs.NewCluster(ctx, "shop", &ecs.ClusterArgs{
			CapacityProviders: pulumi.StringArray{pulumi.String("FARGATE")},
		})
		if err != nil {
			return err
		}

		subnets, err := ec2.GetSubnetIds(ctx, &ec2.GetSubnetIdsArgs{VpcId: "vpc-1"})
		if err != nil {
			return err
		}
		ctx.Export("subnets", pulumi.ToStringArray(subnets.Ids))
		return nil
	})
}
