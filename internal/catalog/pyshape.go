package catalog

import "strings"

// shapeReader turns the annotations of one module of a Python SDK into shapes.
type shapeReader struct{ provider, module string }

var pythonScalars = map[string]Shape{"str": String, "int": Number, "float": Number, "bool": Bool, "Literal": String}

func (r shapeReader) read(annotation string) (shape Shape, optional bool) {
	annotation = strings.Trim(annotation, `'" `)
	head, inner, generic := strings.Cut(annotation, "[")
	if scalar, ok := pythonScalars[strings.TrimPrefix(strings.TrimPrefix(head, "_"), "builtins.")]; ok {
		return scalar, false
	}
	if !generic {
		return r.reference(annotation), false
	}
	var arguments []Shape
	for _, argument := range splitOutsideBrackets(strings.TrimSuffix(inner, "]"), ',') {
		shape, optional = r.read(argument)
		arguments = append(arguments, shape)
	}
	switch head {
	case "Optional":
		return shape, true
	case "Sequence", "List":
		return "[]" + shape, false
	case "Mapping", "Dict":
		return "{}" + shape, false
	case "Union":
		return union(arguments), false
	}
	return shape, optional // Input, Output and InputType
}

// reference reads "XArgs", "outputs.X", "_meta.v1.XArgs", "_root_inputs.XArgs" or "pulumi_aws.ecs.XArgs".
func (r shapeReader) reference(name string) Shape {
	parts := strings.Split(strings.Replace(name, "outputs.", "", 1), ".")
	last := len(parts) - 1
	class := strings.TrimSuffix(strings.TrimSuffix(parts[last], "Dict"), "Args")
	switch {
	case class == "Any" || class == "" || parts[0] == "pulumi":
		return Any
	case strings.HasPrefix(name, "_root_"):
		return Shape(r.provider + ":/" + strings.TrimPrefix(class, "_root_"))
	case last == 0:
		return Shape(":" + class)
	case strings.HasPrefix(name, "pulumi_"):
		return Shape(strings.ReplaceAll(strings.TrimPrefix(parts[0], "pulumi_"), "_", "-") + ":" + strings.Join(parts[1:last], "/") + "/" + class)
	}
	return Shape(r.provider + ":" + strings.TrimPrefix(strings.Join(parts[:last], "/"), "_") + "/" + class)
}
