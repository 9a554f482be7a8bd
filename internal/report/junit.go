package report

import (
	"encoding/xml"
	"fmt"
	"io"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w io.Writer, r *Report) error {
	suite := junitSuite{Name: "pulumi-migrate", Failures: len(r.Findings), Errors: len(r.Errors)}
	for _, f := range r.Findings {
		path := r.Path(f.File.Path)
		suite.Cases = append(suite.Cases, junitCase{
			Name: fmt.Sprintf("%s at %d:%d", f.Rule, f.From().Line, f.From().Column), Class: path, File: path, Line: f.From().Line,
			Failure: &junitProblem{f.Message, f.Severity.String(), explanation(f)},
		})
	}
	for _, e := range r.Errors {
		suite.Cases = append(suite.Cases, junitCase{Name: "read", Class: r.Path(e.Path), Error: &junitProblem{Message: e.Err.Error(), Type: "error"}})
	}
	if suite.Cases == nil { // CI systems take a report with no tests for a failure
		suite.Cases = []junitCase{{Name: "no findings", Class: suite.Name}}
	}
	suite.Tests = len(suite.Cases)
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
