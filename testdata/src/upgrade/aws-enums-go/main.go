package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/alb"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/rds"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := alb.NewLoadBalancer(ctx, "web", &alb.LoadBalancerArgs{LoadBalancerType: pulumi.String("application")})
		if err != nil {
			return err
		}
		kind := alb.LoadBalancerTypeNetwork
		_, err = alb.NewLoadBalancer(ctx, "tcp", &alb.LoadBalancerArgs{LoadBalancerType: kind})
		if err != nil {
			return err
		}
		cluster, err := rds.NewCluster(ctx, "db", &rds.ClusterArgs{Engine: pulumi.String("aurora-mysql")})
		if err != nil {
			return err
		}
		_, err = rds.NewClusterInstance(ctx, "db", &rds.ClusterInstanceArgs{
			ClusterIdentifier: cluster.ID(),
			Engine:            cluster.Engine,
			InstanceClass:     pulumi.String("db.r6g.large"),
		})
		return err
	})
}
