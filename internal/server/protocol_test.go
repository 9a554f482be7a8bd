package server_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/server"
)

// The protocol's error codes.
const (
	parseError     = -32700
	invalidRequest = -32600
	methodNotFound = -32601
	invalidParams  = -32602
	notInitialized = -32002
	cancelled      = -32800
)

func (c *client) expectError(answer message, code int) {
	c.Helper()
	if answer.Error.Code != code {
		c.Errorf("got %+v, want error %d", answer, code)
	}
}

func TestTheLifeOfASession(t *testing.T) {
	c := connect(t, t.TempDir())
	c.expectError(c.ask("textDocument/hover", object{}), notInitialized)
	c.initialize(modern)
	c.expectError(c.ask("initialize", object{"capabilities": object{}}), invalidRequest)
	if !slices.ContainsFunc(c.others, func(m message) bool { return m.Method == "client/registerCapability" }) {
		t.Errorf("no watcher was asked for: %+v", c.others)
	}
	answer := c.ask("shutdown", nil)
	if string(answer.Result) != "null" {
		t.Errorf("got %+v", answer)
	}
	c.expectError(c.ask("textDocument/hover", object{}), invalidRequest)
	c.notify("exit", nil)
	fixture.Must(t, <-c.ended)

	hasty := start(t, fixture.Files{})
	hasty.notify("exit", nil)
	err := <-hasty.ended
	if !errors.Is(err, server.ErrNoShutdown) {
		t.Errorf("got %v", err)
	}
}

func TestBadMessagesDoNotStopIt(t *testing.T) {
	c := start(t, inProject(fixture.Files{entry: program(`"cx11"`)}))
	for body, code := range map[string]int{
		`{"jsonrpc": "2.0", "id": `: parseError, "\xff\x00": parseError, strings.Repeat(`{"a":`, 100_000): parseError,
		`[]`: invalidRequest, `{"method": "shutdown", "id": 1}`: invalidRequest,
	} {
		c.write(frame(body))
		c.expectError(c.answerTo(nil), code)
	}
	c.expectError(c.ask("textDocument/definition", object{}), methodNotFound)
	c.expectError(c.ask("textDocument/hover", object{"position": "here"}), invalidParams)
	c.expectError(c.ask("textDocument/codeAction", []int{1}), invalidParams)

	for _, raw := range []string{
		"hello\r\n\r\n", "Content-Length: many\r\n\r\n{}", "Content-Length: -1\r\n\r\n", "Content-Length: 0\r\n\r\n",
		"Content-Length: 99999999999999\r\n\r\n{}", "Content-Type: text\r\n\r\n{}",
		frame(`{"jsonrpc": "2.0", "id": 99, "result": null}`),
		frame(`{"jsonrpc": "2.0", "method": "textDocument/didOpen"}`),
		frame(`{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:1", "text": ""}}}`),
		frame(`{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": {"textDocument": {"uri": "file:///never/opened.py"}}}`),
		frame(`{"jsonrpc": "2.0", "method": "textDocument/didClose", "params": {"textDocument": 1}}`),
		frame(`{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": [1]}}`),
	} {
		c.write(raw)
		c.expectError(c.ask("unknown", nil), methodNotFound)
	}
	c.expect(entry, c.open(entry), retired)
}

func TestACancelledRequestIsAnsweredSo(t *testing.T) {
	text := program(`"cx11"`) + strings.Repeat(`hcloud.Server("a", image="debian-13", server_type="cx11")`+"\n", 300)
	c := start(t, inProject(fixture.Files{entry: text}))
	c.open(entry)
	// The second waits behind the first, while the cancellation is read ahead.
	params := object{"textDocument": c.document(entry), "range": span{End: position{Line: 999}}, "context": object{}}
	c.write(c.encode(object{"id": "first", "method": "textDocument/codeAction", "params": params}) +
		c.encode(object{"id": "second", "method": "textDocument/codeAction", "params": params}) +
		c.encode(object{"method": "$/cancelRequest", "params": object{"id": "second"}}))
	c.expectError(c.answerTo("first"), 0)
	c.expectError(c.answerTo("second"), cancelled)
	c.expect(entry, c.retype(entry, program(`"cx11"`)), retired)
}

func TestHalfTypedCodeIsJudgedAsFarAsItGoes(t *testing.T) {
	for name, text := range map[string]string{
		entry:         mixed,
		stack:         "config:\n  demo:size: \"cx11\"\n  demo:more: {a: [1]}\n",
		"Pulumi.yaml": "name: demo\nruntime: yaml\nresources:\n  web:\n    type: hcloud:Server\n    properties: {serverType: cx11}\n",
		"index.ts":    "import * as hcloud from \"@pulumi/hcloud\";\nnew hcloud.Server(`web`, {serverType: \"cx11\"});\n",
		"main.go": "package main\nimport \"github.com/pulumi/pulumi-hcloud/sdk/go/hcloud\"\n" +
			"func main() { hcloud.NewServer(nil, \"a\", &hcloud.ServerArgs{ServerType: pulumi.String(\"cx11\")}) }\n",
	} {
		c := start(t, withStackValue())
		whole := c.openAs(name, text)
		if len(whole) == 0 {
			t.Errorf("%s has no finding", name)
		}
		for typed := 0; typed < len(text); typed += 3 {
			for _, d := range c.retype(name, text[:typed]) {
				if strings.Contains(d.Message, "bug in pulumi-migrate") {
					t.Errorf("%q: %s", text[:typed], d.Message)
				}
			}
			c.actions(name, span{End: position{Line: 99}})
		}
		again := c.retype(name, text)
		if fmt.Sprint(again) != fmt.Sprint(whole) {
			t.Errorf("%s: got %+v, and at first %+v", name, again, whole)
		}
	}
}

func TestFastTypingEndsWithTheLastText(t *testing.T) {
	c := start(t, inProject(fixture.Files{entry: program(`"cx23"`)}))
	c.open(entry)
	got := c.after(entry, func() {
		for i := range 200 {
			c.change(entry, strings.Repeat("\n", i)+program(`"cx11"`))
		}
	})
	c.expect(entry, got, retired)
}

func TestEditsLeaveNothingBehind(t *testing.T) {
	const edits, padding = 100, 100_000
	c := start(t, withConstant(`"cx11"`))
	names := []string{entry, "sizes.py"}
	texts := map[string]string{}
	for _, name := range names {
		texts[name] = c.text(name)
		c.open(name)
	}
	heapAfterEdits := func() int {
		for i := range edits {
			name := names[i%2]
			at := c.retype(name, texts[name]+"#"+strings.Repeat("x", padding+i))[0].Range
			if i%10 == 0 {
				c.actions(name, at)
			}
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // pools are emptied in two steps
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	early := heapAfterEdits()
	growth := heapAfterEdits() - early
	if growth > 8*padding {
		t.Errorf("%d edits of %d bytes left %d bytes behind", edits, padding, growth)
	}
}
