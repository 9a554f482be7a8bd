package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/s3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func allowOrigins(ctx *pulumi.Context, bucket *s3.BucketV2) error {
	_, err := s3.NewBucketCorsConfigurationV2(ctx, "cors", &s3.BucketCorsConfigurationV2Args{ // want "BucketCorsConfigurationV2 is deprecated"
		Bucket: bucket.ID(),
		CorsRules: s3.BucketCorsConfigurationV2CorsRuleArray{
			&s3.BucketCorsConfigurationV2CorsRuleArgs{AllowedMethods: pulumi.ToStringArray([]string{"GET"})},
		},
	})
	return err
}

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		bucket, err := s3.NewBucketV2(ctx, "site", nil) // want "BucketV2 is deprecated"
		if err != nil {
			return err
		}
		return allowOrigins(ctx, bucket)
	})
}
