package main

import (
	"github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := hcloud.NewFirewall(ctx, "web", &hcloud.FirewallArgs{Labels: pulumi.Map{"role": pulumi.Any("web")}})
		return err
	})
}
