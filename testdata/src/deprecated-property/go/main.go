package main

import (
	"github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		hcloud.NewServer(ctx, "literal", &hcloud.ServerArgs{
			Image:      pulumi.String("debian-13"),
			Datacenter: pulumi.String("fsn1-dc14"), // want "Datacenter of hcloud.Server"
		})
		hcloud.NewServer(ctx, "equal", &hcloud.ServerArgs{
			Image: pulumi.String("debian-13"),
			// close to the office
			Datacenter: pulumi.String("nbg1-dc3"), // want "Datacenter of hcloud.Server"
			Location:   pulumi.String("nbg1"),
		})
		size, err := hcloud.GetServerType(ctx, &hcloud.GetServerTypeArgs{Name: pulumi.StringRef("cx23")})
		ctx.Export("traffic", pulumi.Int(size.IncludedTraffic)) // want "IncludedTraffic"
		return err
	})
}
