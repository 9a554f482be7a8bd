import * as spotinst from "@pulumi/spotinst";

const shared = new spotinst.aws.Ocean("shared", { imageId: "ami-1", securityGroups: [], subnetIds: [], spotPercentage: 80 });
new spotinst.aws.OceanLaunchSpec("gpu", { oceanId: shared.id, strategies: [{ spotPercentage: 0 }] }); // want "both"
