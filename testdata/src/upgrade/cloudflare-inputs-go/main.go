package main

import (
	"time"

	"github.com/pulumi/pulumi-cloudflare/sdk/v5/go/cloudflare"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

func main() {}

func records(ctx *pulumi.Context, zone, name pulumi.StringInput, seconds int, life time.Duration, output pulumi.IntOutput, optional pulumi.IntPtrInput) {
	cloudflare.NewRecord(ctx, "unset", &cloudflare.RecordArgs{
		ZoneId: zone,
		Name:   name,
		Type:   pulumi.String("A"),
		Value:  pulumi.String("192.0.2.1"),
	})
	kind := pulumi.String("MX")
	cloudflare.NewRecord(ctx, "literal", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(300), Priority: pulumi.IntPtr(10)})
	cloudflare.NewRecord(ctx, "variable", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(seconds)})
	cloudflare.NewRecord(ctx, "quotient", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(seconds / 7)})
	cloudflare.NewRecord(ctx, "output", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: output})
	cloudflare.NewRecord(ctx, "cut", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(life.Seconds())})
	cloudflare.NewRecord(ctx, "setting", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(config.RequireInt(ctx, "ttl"))})
	cloudflare.NewRecord(ctx, "optional", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.Int(60), Priority: optional}) // want "takes a pulumi.Float64PtrInput"
	hour := pulumi.Int(3600)
	cloudflare.NewRecord(ctx, "shared", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: hour})
	cloudflare.NewRecord(ctx, "pointer", &cloudflare.RecordArgs{ZoneId: zone, Name: name, Type: kind, Ttl: pulumi.IntPtr(seconds)})
	cloudflare.NewHealthcheck(ctx, "still-whole", &cloudflare.HealthcheckArgs{ZoneId: zone, Name: name, Address: name, Type: pulumi.String("TCP"), Retries: pulumi.Int(2)})
}

func zones(ctx *pulumi.Context, account string) {
	cloudflare.NewZone(ctx, "shop", &cloudflare.ZoneArgs{
		AccountId: pulumi.String(account),
		Zone:      pulumi.String("example.com"),
		Plan:      pulumi.String("free"),
	})
	cloudflare.NewPageRule(ctx, "rule", &cloudflare.PageRuleArgs{
		ZoneId:  pulumi.String("zone"),
		Target:  pulumi.String("example.com/*"),
		Actions: &cloudflare.PageRuleActionsArgs{AlwaysUseHttps: pulumi.Bool(true)},
	})
}

func lookUps(ctx *pulumi.Context, account string) {
	name := "example.com"
	cloudflare.LookupZone(ctx, &cloudflare.LookupZoneArgs{Name: pulumi.StringRef("example.com")})
	cloudflare.LookupZone(ctx, &cloudflare.LookupZoneArgs{Name: &name, AccountId: pulumi.StringRef("account")})
	cloudflare.LookupZoneOutput(ctx, cloudflare.LookupZoneOutputArgs{Name: pulumi.String(name)})
	cloudflare.LookupZone(ctx, &cloudflare.LookupZoneArgs{ZoneId: pulumi.StringRef("zone")})
	cloudflare.GetAccounts(ctx, &cloudflare.GetAccountsArgs{Name: &account})
	cloudflare.GetIpRanges(ctx)
}

func followed(ctx *pulumi.Context, zone pulumi.String, seconds *float64) {
	cloudflare.NewRecord(ctx, "followed", &cloudflare.RecordArgs{ZoneId: zone, Name: zone, Type: zone, Ttl: pulumi.Int(*seconds)})
}

func tunnel(ctx *pulumi.Context, id pulumi.StringInput) {
	cloudflare.NewZeroTrustTunnelCloudflaredConfig(ctx, "tunnel", &cloudflare.ZeroTrustTunnelCloudflaredConfigArgs{
		AccountId: id,
		TunnelId:  id,
		Config: &cloudflare.ZeroTrustTunnelCloudflaredConfigConfigArgs{
			IngressRules: cloudflare.ZeroTrustTunnelCloudflaredConfigConfigIngressRuleArray{
				&cloudflare.ZeroTrustTunnelCloudflaredConfigConfigIngressRuleArgs{
					Service: pulumi.String("http://shop"),
					OriginRequest: &cloudflare.ZeroTrustTunnelCloudflaredConfigConfigIngressRuleOriginRequestArgs{
						ConnectTimeout: pulumi.String("30s"),
					},
				},
			},
		},
	})
}
