package main

import (
	cloud "github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"
	. "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

type node struct{ size, place string }

func server(ctx *Context, n node) {
	cloud.NewServer(ctx, n.place, &cloud.ServerArgs{ServerType: String(n.size), Location: String(n.place)})
}

func main() {
	Run(func(ctx *Context) error {
		cloud.NewNetwork(ctx, "cx11", &cloud.NetworkArgs{IpRange: String("10.0.0.0/8")})
		cloud.NewServer(ctx, "constant", &cloud.ServerArgs{ServerType: String(small)})
		cloud.NewServer(ctx, "table", &cloud.ServerArgs{ServerType: String(tiers[ctx.Stack()])})
		cloud.GetServerType(ctx, &cloud.GetServerTypeArgs{Name: StringRef("cx21")}) // want "server type cx21"

		size := config.New(ctx, "").Get("size")
		if size == "" {
			size = "cx31" // want "server type cx31"
		}
		args := &cloud.ServerArgs{Image: String("debian-13")}
		args.ServerType = String(size)
		cloud.NewServer(ctx, "assigned", args)

		for _, n := range []node{{size: "cpx11", place: "ash"}, {size: "cpx21", place: "fsn1"}} { // want "server type cpx21"
			server(ctx, n)
		}
		return nil
	})
}
