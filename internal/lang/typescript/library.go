package typescript

import "github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"

var calls = library.Calls{
	library.Same:     "structuredClone Object.freeze pulumi.output pulumi.secret pulumi.all Promise.all",
	library.Applying: ".then", library.Visiting: ".some .every", library.Showing: "console.log", library.Assigning: "Object.assign",
	library.Decoding:    "JSON.parse yaml.parse YAML.parse js-yaml.load",
	library.Rearranging: "Set",
	library.Formatting:  "JSON.stringify pulumi.concat pulumi.jsonStringify",

	library.Carries(library.First.Gives("*", "*")):                                  "Array.from Object.values",
	library.Carries(library.First.Gives("K", "*")):                                  "Object.keys",
	library.Carries(library.First.Gives("K", "*0"), library.First.Gives("*", "*1")): "Object.entries",
}

var names = library.Names{
	library.FieldSetter: "assign merge defaults defineProperty",
	library.ValueFunction: `Number JSON.stringify pulumi.getStack pulumi.getProject pulumi.getOrganization
		pulumi.output pulumi.secret pulumi.all pulumi.concat`,
	library.CorePrefix: "@pulumi/pulumi. @pulumi/pulumi/", library.Binder: "bind",
	library.PrefixTest: "startsWith", library.SuffixTest: "endsWith", library.PartTest: "includes has",
	library.DefaultExport: "default", library.KeyPicker: "Pick", library.KeyOmitter: "Omit",
	library.OutputWrapper: "output", library.SettingReader: "runtime.getConfig",
	library.TransparentType: "Readonly Partial Promise", library.ContainerType: "Record", library.LooseType: "unknown",
}
