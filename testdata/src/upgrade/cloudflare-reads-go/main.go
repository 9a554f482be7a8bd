package main

import (
	"fmt"

	"github.com/pulumi/pulumi-cloudflare/sdk/v5/go/cloudflare"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {}

func numbers(ctx *pulumi.Context, zone pulumi.StringInput) {
	record, _ := cloudflare.GetRecord(ctx, "www", pulumi.ID("record"), nil)
	ctx.Export("minutes", record.Ttl.ApplyT(func(seconds int) int { return seconds / 60 }))
	ctx.Export("text", pulumi.Sprintf("%d seconds", record.Ttl))
	ctx.Export("whole", record.Ttl)
	ctx.Export("value", record.Value.ApplyT(func(value string) string { return value }))
	ctx.Export("proxied", record.Proxied.ApplyT(func(proxied *bool) bool { return proxied != nil && *proxied }))
	cloudflare.NewRecord(ctx, "copy", &cloudflare.RecordArgs{ZoneId: zone, Name: record.Name, Type: record.Type, Ttl: record.Ttl})
	ctx.Export("beside", pulumi.All(record.Ttl, record.Priority)) // want "is a pulumi.Float64PtrOutput"
	ttl := record.Ttl
	cloudflare.NewRecord(ctx, "named", &cloudflare.RecordArgs{ZoneId: zone, Name: record.Name, Type: record.Type, Ttl: ttl})
	cloudflare.NewHealthcheck(ctx, "check", &cloudflare.HealthcheckArgs{ZoneId: zone, Name: record.Name, Address: record.Name, Type: pulumi.String("TCP"), Interval: record.Ttl})
	dnssec, _ := cloudflare.LookupZoneDnssec(ctx, &cloudflare.LookupZoneDnssecArgs{ZoneId: "zone"})
	fmt.Printf("%d %d\n", dnssec.KeyTag, dnssec.Flags%2)
	fmt.Println(1+2*dnssec.KeyTag, pulumi.IntPtrFromPtr(&dnssec.Flags)) // want "is a float64, not a"
}

func moved(ctx *pulumi.Context) {
	zone, _ := cloudflare.GetZone(ctx, "shop", pulumi.ID("zone"), nil)
	ctx.Export("account", pulumi.Sprintf("%s/%s", zone.AccountId, zone.Zone))
	found, _ := cloudflare.LookupZone(ctx, &cloudflare.LookupZoneArgs{ZoneId: pulumi.StringRef("zone")})
	fmt.Println(found.AccountId, found.Name)
	tunnel, _ := cloudflare.GetZeroTrustTunnelCloudflared(ctx, "tunnel", pulumi.ID("tunnel"), nil)
	ctx.Export("target", tunnel.Cname)
	ranges, _ := cloudflare.GetIpRanges(ctx)
	fmt.Println(ranges.Ipv4CidrBlocks)
}
