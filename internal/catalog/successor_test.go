package catalog

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func TestANoticeRecommendsOneNameOrNone(t *testing.T) {
	for notice, want := range map[string]string{
		"Use `destinations` instead":                                      "destinations",
		"policy is deprecated. Use the s3.BucketPolicy resource instead.": "s3.BucketPolicy",
		"Deprecated in favor of the `management` field":                   "management",
		"`a` has been renamed to `b_c` and will be removed in 3.0":        "b_c",
		"Please use 'dbName' instead.":                                    "dbName",
		"It is not replaced by `policy`.":                                 "",
		"Do not use policy.":                                              "",
		"use `critical` and `warning` attributes instead":                 "",
		"Use `new_delay` except when it is zero.":                         "",
		"Use one or other instead.":                                       "",
		"On Linux, use path. On Windows, use folder.":                     "",
		"This parameter is deprecated.":                                   "",
	} {
		got := recommended(notice)
		if got != want {
			t.Errorf("%q: got %q, want %q", notice, got, want)
		}
	}
}

func TestASuccessorIsOneThatTheCatalogHas(t *testing.T) {
	for _, c := range []struct{ provider, pin, resource, input, want string }{
		{"cloudflare", "5", "Record", "value", "content"},
		{"aws", "6", "ec2/Eip", "vpc", "domain"},
		{"aws", "5", "s3/BucketV2", "acl", "aws.s3.BucketAclV2"},
		{"aws", "6", "batch/JobQueue", "computeEnvironments", "computeEnvironmentOrders"},
		{"aws", "7", "s3/Bucket", "policy", "aws.s3.BucketPolicy"},
		{"aws", "5", "s3/BucketV2", "policy", "aws.s3.BucketPolicy"},
		{"aws", "7", "s3/Bucket", "bucket", ""},
		{"aws", "7", "s3/BucketAclV2", "", "aws.s3.BucketAcl"},
		{"postgresql", "3", "DefaultPrivileg", "", "postgresql.DefaultPrivileges"},
	} {
		resource := Embedded(c.provider, version.ParseRange(c.pin)).Find(Resource, c.resource)
		var property *Property
		successor := resource.Successor()
		if c.input != "" {
			property, successor = resource.SuccessorOf(resource.Input(c.input))
		}
		got := ""
		switch {
		case property != nil:
			got = property.Name
		case successor != nil:
			got = successor.String()
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
