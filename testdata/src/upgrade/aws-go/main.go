package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/s3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		aws.NewProvider(ctx, "deploy", &aws.ProviderArgs{
			AssumeRole: &aws.ProviderAssumeRoleArgs{RoleArn: pulumi.String("arn")}, // the deployer's
		})
		_, err := s3.NewBucket(ctx, "site", &s3.BucketArgs{
			Bucket: pulumi.String("site"),
			Loggings: s3.BucketLoggingArray{
				// kept for a year
				&s3.BucketLoggingArgs{
					TargetBucket: pulumi.String("logs"),
				},
			},
		})
		return err
	})
}
