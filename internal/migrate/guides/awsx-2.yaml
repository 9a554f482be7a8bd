- provider: awsx
  major: 2
  source: pulumi-awsx, the difference in its components between 1.0.6 and 2.0.2, and awsx/ecr/image.ts at 2.22.0. There is no guide
  listed: [awsx/LogGroup.tagsAll, awsx/RoleWithPolicy.tagsAll]
  unseen:
    - {of: [ecr/Image], change: "an image is built again and its imageUri ends in a digest, so whatever runs it is deployed again",
       why: "the value is known only after the build, and it still names the image wherever it is used"}
    - {change: awsx's components make their resources with aws 6, why: "the components declare those resources, and the program does not"}
  rows:
    - {of: [ecr/Image], name: path, move: context, preview: update,
       source: "pulumi-awsx awsx/ecr/image.ts at 1.0.6 and 2.22.0: both pass it as the build context and hash it into the same image name"}
    - {of: [ecr/Image], name: extraOptions, note: "Use platform, args, target or cacheFrom; other options are gone."}
    - {of: [ecr/Image], name: env, note: "Use builderVersion for DOCKER_BUILDKIT, and args for what the build reads."}
    - {of: [ecs/TaskDefinitionContainerDefinition], name: name, add: {name: container}, within: container, preview: update,
       note: "Set it to the name that awsx gave the container: its key in containers, or else container.",
       source: "pulumi-awsx awsx/ecs at 1.0.1 and 2.22.0: a lone container with no name is called container"}
    - {of: [ec2/Vpc], name: enableClassiclink, drop: ["false"], preview: update,
       source: &enableClassiclinkSource "pulumi-awsx awsx/ec2/vpc.ts passes it on to aws.ec2.Vpc, where the bridge leaves out a key that is gone"}
    - {of: [ec2/Vpc], name: enableClassiclinkDnsSupport, drop: ["false"], preview: update, source: *enableClassiclinkSource}
    - {of: [ecr/Image], name: cacheFrom, if: {cacheFrom: 'not .*[/:].*|\[\]'},
       changes: "cacheFrom names images in a registry, and no longer stages of the build", note: "Give whole image references, or remove it to use the image's own cache."}
