package main

import (
	"fmt"
	"strconv"

	"github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {}

func check(ctx *pulumi.Context, id pulumi.StringInput) {
	hcloud.NewLoadBalancerService(ctx, "pointer", &hcloud.LoadBalancerServiceArgs{
		LoadBalancerId: id,
		Protocol:       pulumi.String("tcp"),
		HealthCheck: &hcloud.LoadBalancerServiceHealthCheckArgs{
			Protocol: pulumi.String("tcp"), Port: pulumi.Int(80), Interval: pulumi.Int(10), Timeout: pulumi.Int(5),
			Retries: pulumi.IntPtr(3),
		},
	})
	hcloud.NewLoadBalancerService(ctx, "value", &hcloud.LoadBalancerServiceArgs{
		LoadBalancerId: id,
		Protocol:       pulumi.String("tcp"),
		HealthCheck: &hcloud.LoadBalancerServiceHealthCheckArgs{
			Protocol: pulumi.String("tcp"), Port: pulumi.Int(80), Interval: pulumi.Int(10), Timeout: pulumi.Int(5),
			Retries: pulumi.Int(3),
		},
	})
}

func reads(ctx *pulumi.Context) {
	server, _ := hcloud.NewServer(ctx, "web", &hcloud.ServerArgs{ServerType: pulumi.String("cpx22"), Image: pulumi.String("debian-13")})
	ctx.Export("image", server.Image.ApplyT(func(image *string) bool { return image != nil }))
	ctx.Export("plain", server.Image.Elem())
	key, _ := hcloud.LookupSshKey(ctx, &hcloud.LookupSshKeyArgs{Name: pulumi.StringRef("admin")})
	fmt.Println(strconv.Itoa(key.Id)) // want "is a .int, not a"
	fmt.Println(1 + 2*key.Id)         // want "is a .int, not a"
	lazy := hcloud.LookupSshKeyOutput(ctx, hcloud.LookupSshKeyOutputArgs{Name: pulumi.String("admin")})
	ctx.Export("key", lazy.Id().ApplyT(strconv.Itoa))
}
