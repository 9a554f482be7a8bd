package main

import (
	batchv1beta1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/batch/v1beta1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		_, err := batchv1beta1.NewCronJob(ctx, "nightly", &batchv1beta1.CronJobArgs{ // want "removed in Kubernetes 1.25"
			ApiVersion: pulumi.String("batch/v1beta1"),
			Spec:       &batchv1beta1.CronJobSpecArgs{Schedule: pulumi.String("@daily"), JobTemplate: batchv1beta1.JobTemplateSpecArgs{}},
		})
		return err
	})
}
