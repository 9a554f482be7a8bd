package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v5/go/aws"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {}

func intoAList(ctx *pulumi.Context, home string) {
	aws.NewProvider(ctx, "literal", &aws.ProviderArgs{SharedCredentialsFile: pulumi.String("credentials")})
	aws.NewProvider(ctx, "pointer", &aws.ProviderArgs{SharedCredentialsFile: pulumi.StringPtr("credentials")})          // want "takes a list of strings"
	aws.NewProvider(ctx, "formatted", &aws.ProviderArgs{SharedCredentialsFile: pulumi.Sprintf("%s/credentials", home)}) // want "takes a list of strings"
	aws.NewProvider(ctx, "done", &aws.ProviderArgs{SharedCredentialsFiles: pulumi.StringArray{pulumi.String("credentials")}})
}

func arguments(ctx *pulumi.Context, provider *aws.Provider) {
	aws.GetCallerIdentity(ctx)
	aws.GetPartition(ctx, pulumi.Provider(provider))
	aws.GetRegion(ctx, nil)
}
