package main

import (
	"github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		hcloud.NewServer(ctx, "gone", &hcloud.ServerArgs{Image: pulumi.String("debian-10")}) // want "2024-06-30"
		hcloud.NewServer(ctx, "ignored", &hcloud.ServerArgs{Image: pulumi.String("debian-10")}, pulumi.IgnoreChanges([]string{"image"}))
		return nil
	})
}
