var ignored = new Pulumi.HCloud.ServerArgs { ServerType = "cx11" }; // pulumi-migrate: ignore[retired-server-type]
var current = new Pulumi.HCloud.ServerArgs { ServerType = "cx23" }; // pulumi-migrate: ignore[retired-server-type] want "finds nothing"
