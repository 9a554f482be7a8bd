package main

import (
	"github.com/pulumi/pulumi-spotinst/sdk/v3/go/spotinst/aws"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func declare(ctx *pulumi.Context) {
	ocean, _ := aws.NewOcean(ctx, "shared", &aws.OceanArgs{SpotPercentage: pulumi.Int(80)})
	aws.NewOceanLaunchSpec(ctx, "gpu", &aws.OceanLaunchSpecArgs{
		OceanId:    ocean.ID(),
		Strategies: aws.OceanLaunchSpecStrategyArray{&aws.OceanLaunchSpecStrategyArgs{SpotPercentage: pulumi.Int(0)}}, // want "both"
	})
}
