package main

import (
	"github.com/pulumi/pulumi-azuread/sdk/v5/go/azuread"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		app, _ := azuread.NewApplication(ctx, "shop", &azuread.ApplicationArgs{DisplayName: pulumi.String("shop")})
		azuread.NewServicePrincipal(ctx, "shop", &azuread.ServicePrincipalArgs{ApplicationId: app.ApplicationId})
		azuread.NewApplicationPassword(ctx, "shop", &azuread.ApplicationPasswordArgs{ApplicationObjectId: app.ObjectId})
		ctx.Export("object", app.ObjectId)
		return nil
	})
}
