package main

import "github.com/pulumi/pulumi-hcloud/sdk/go/hcloud"

var ignored = hcloud.ServerArgs{ServerType: "cx11"} //pulumi-migrate:ignore
var current = hcloud.ServerArgs{ServerType: "cx23"} // pulumi-migrate: ignore want "ignores nothing"
