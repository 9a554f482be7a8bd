package main

import (
	"github.com/pulumi/pulumi-cloudflare/sdk/v5/go/cloudflare"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {}

func enclosed(ctx *pulumi.Context, account pulumi.StringInput) {
	cloudflare.NewWorkersCronTrigger(ctx, "nightly", &cloudflare.WorkersCronTriggerArgs{
		AccountId:  account,
		ScriptName: pulumi.String("report"),
		Schedules:  pulumi.StringArray{pulumi.String("0 3 * * *"), pulumi.String("0 4 * * *")},
	})
	cloudflare.NewApiToken(ctx, "deploy", &cloudflare.ApiTokenArgs{
		Name: pulumi.String("deploy"),
		Policies: cloudflare.ApiTokenPolicyArray{
			&cloudflare.ApiTokenPolicyArgs{
				PermissionGroups: pulumi.StringArray{pulumi.String("dns")},
				Resources:        pulumi.StringMap{"com.cloudflare.api.account.*": pulumi.String("*")},
			},
		},
	})
	cloudflare.NewZeroTrustAccessGroup(ctx, "staff", &cloudflare.ZeroTrustAccessGroupArgs{
		AccountId: account,
		Name:      pulumi.String("staff"),
		Includes: cloudflare.ZeroTrustAccessGroupIncludeArray{
			&cloudflare.ZeroTrustAccessGroupIncludeArgs{Emails: pulumi.StringArray{pulumi.String("a@example.com"), pulumi.String("b@example.com")}},
			&cloudflare.ZeroTrustAccessGroupIncludeArgs{CommonName: pulumi.String("shop")},
			&cloudflare.ZeroTrustAccessGroupIncludeArgs{Certificate: pulumi.Bool(true)},
		},
	})
	cloudflare.NewPagesProject(ctx, "site", &cloudflare.PagesProjectArgs{
		AccountId:        account,
		Name:             pulumi.String("site"),
		ProductionBranch: pulumi.String("main"),
		DeploymentConfigs: &cloudflare.PagesProjectDeploymentConfigsArgs{
			Production: &cloudflare.PagesProjectDeploymentConfigsProductionArgs{
				KvNamespaces:         pulumi.StringMap{"CACHE": pulumi.String("namespace")},
				EnvironmentVariables: pulumi.StringMap{"MODE": pulumi.String("live")},
			},
		},
	})
}
