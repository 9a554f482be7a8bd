// pulumi-migrate: ignore-file[retired-server-type]
import * as hcloud from "@pulumi/hcloud";

new hcloud.Server("web", { serverType: "cx11" }); /* pulumi-migrate: ignore[retired-image] want "finds nothing" */
