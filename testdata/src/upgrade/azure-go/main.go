package main

import (
	"github.com/pulumi/pulumi-azure-native-sdk/cache/v2"
	"github.com/pulumi/pulumi-azure-native-sdk/resources/v2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func declare(ctx *pulumi.Context) {
	group, _ := resources.NewResourceGroup(ctx, "group", nil)
	cache.NewRedis(ctx, "cache", &cache.RedisArgs{ResourceGroupName: group.Name, Sku: &cache.SkuArgs{Capacity: pulumi.Int(1)}})
}
