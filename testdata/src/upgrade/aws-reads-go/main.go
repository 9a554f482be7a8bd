package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/lb"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/route53"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ssm"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {}

func noLongerAPointer(ctx *pulumi.Context) pulumi.StringPtrOutput {
	subnet, _ := ec2.NewSubnet(ctx, "a", &ec2.SubnetArgs{VpcId: pulumi.String("vpc-1")})
	ctx.Export("elem", subnet.CidrBlock.Elem())
	ctx.Export("callback", subnet.CidrBlock.ApplyT(func(block *string) string { return *block }))
	ctx.Export("whole", subnet.CidrBlock)
	ctx.Export("converted", subnet.CidrBlock.ToStringPtrOutput())
	ctx.Export("map", pulumi.Map{"block": subnet.CidrBlock})
	ctx.Export("all", pulumi.All(subnet.CidrBlock).ApplyT(func(all []any) string { return *all[0].(*string) }))
	ec2.NewRoute(ctx, "route", &ec2.RouteArgs{RouteTableId: pulumi.String("rtb-1"), DestinationCidrBlock: subnet.CidrBlock})
	return subnet.CidrBlock
}

func nowAPointer(ctx *pulumi.Context) pulumi.StringOutput {
	gateway, _ := ec2.NewNatGateway(ctx, "nat", &ec2.NatGatewayArgs{SubnetId: pulumi.String("subnet-1")})
	ctx.Export("callback", gateway.SubnetId.ApplyT(func(id string) string { return strings.ToUpper(id) }))
	ctx.Export("text", pulumi.Sprintf("in %s", gateway.SubnetId))
	ctx.Export("whole", gateway.SubnetId)
	ctx.Export("same", gateway.PublicIp.ApplyT(func(ip string) string { return ip }))
	ec2.NewNetworkInterface(ctx, "required", &ec2.NetworkInterfaceArgs{SubnetId: gateway.SubnetId})
	ec2.NewInstance(ctx, "optional", &ec2.InstanceArgs{
		SubnetId: gateway.SubnetId,
		Tags:     pulumi.StringMap{"subnet": gateway.SubnetId},
	})
	eks.NewCluster(ctx, "listed", &eks.ClusterArgs{
		RoleArn:   pulumi.String("arn"),
		VpcConfig: &eks.ClusterVpcConfigArgs{SubnetIds: pulumi.StringArray{gateway.SubnetId}},
	})
	ssm.NewParameter(ctx, "converted", &ssm.ParameterArgs{Type: pulumi.String("String"), Value: gateway.SubnetId.ToStringOutput()})
	return gateway.SubnetId
}

func results(ctx *pulumi.Context) {
	hosted, _ := lb.GetHostedZoneId(ctx, nil)
	fmt.Println(*hosted.Region, hosted.Id)
	var region *string = hosted.Region
	fmt.Println(region)
	if hosted.Region != nil { // want "is a string, not a .string"
		fmt.Println("regional")
	}
	zone, _ := route53.LookupZone(ctx, &route53.LookupZoneArgs{Name: pulumi.StringRef("example.com")})
	fmt.Println(strings.ToUpper(zone.VpcId), zone.ZoneId) // want "is a .string, not a string"
	lazy := lb.GetHostedZoneIdOutput(ctx, lb.GetHostedZoneIdOutputArgs{})
	ctx.Export("region", lazy.Region().Elem())
}

func outOfAList(ctx *pulumi.Context) {
	cluster, _ := eks.NewCluster(ctx, "shop", &eks.ClusterArgs{RoleArn: pulumi.String("arn"), VpcConfig: &eks.ClusterVpcConfigArgs{}})
	ctx.Export("first", cluster.CertificateAuthorities.Index(pulumi.Int(0)).Data())
	ctx.Export("enabled", cluster.ComputeConfig.Enabled())
	ctx.Export("role", cluster.ComputeConfig.Elem().NodeRoleArn())
}
