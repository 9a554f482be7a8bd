import { Stack } from "@pulumi/pulumi/automation";

export async function configure(stack: Stack) {
    await stack.setConfig("aws:assumeRole.roleArn", { value: "arn" }, true);
    await stack.setAllConfig({ "aws:assumeRole.sessionName": { value: "deploy" } }, true);
    await stack.setConfig("aws:assumeRole", { value: '{"roleArn": "arn"}' }); // want "is called aws:assumeRoles"
    await stack.setConfig("aws:region", { value: "eu-west-1" });
    await stack.setConfig("shop:assumeRole.roleArn", { value: "arn" }, true);
    await stack.setConfig("aws:assumeRoleWithWebIdentity.roleArn", { value: "arn" }, true);
}
