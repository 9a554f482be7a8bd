package main

import (
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	yaml "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/yaml/v2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func create(ctx *pulumi.Context) {
	apiextensions.NewCustomResource(ctx, "a", &apiextensions.CustomResourceArgs{
		ApiVersion: pulumi.String("policy/v1beta1"), // want "PodSecurityPolicy"
		Kind:       pulumi.String("PodSecurityPolicy"),
	})
	yaml.NewConfigGroup(ctx, "b", &yaml.ConfigGroupArgs{Files: pulumi.ToStringArray([]string{"./job.yaml"})})
}
