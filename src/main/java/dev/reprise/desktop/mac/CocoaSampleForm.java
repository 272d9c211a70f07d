package dev.reprise.desktop.mac;

import dev.reprise.desktop.SampleForm;
import java.util.List;

/** The {@link SampleForm} in AppKit. Every Mac has osascript, which runs it on the first thread, as AppKit demands. */
final class CocoaSampleForm {
    /** It ends by itself after two minutes, so that it does not outlive a doctor that was killed. */
    private static final String SCRIPT = """
            ObjC.import('Cocoa');
            function run([title, user, password, button, handsOff]) {
              const app = $.NSApplication.sharedApplication;
              app.setActivationPolicy($.NSApplicationActivationPolicyRegular);
              const titled = 1;
              const form = $.NSWindow.alloc.initWithContentRectStyleMaskBackingDefer(
                $.NSMakeRect(0, 0, 380, 170), titled, $.NSBackingStoreBuffered, false);
              form.title = title;
              const add = (kind, y) => {
                const control = kind.alloc.initWithFrame($.NSMakeRect(20, y, 340, 26));
                form.contentView.addSubview(control);
                return control;
              };
              const notice = add($.NSTextField, 128);
              notice.stringValue = handsOff;
              notice.editable = notice.bezeled = notice.drawsBackground = false;
              for (const [kind, name, y] of [[$.NSTextField, user, 92], [$.NSSecureTextField, password, 56]]) {
                const field = add(kind, y);
                field.setAccessibilityLabel(name);
                field.cell.setAccessibilityLabel(name);
              }
              const done = add($.NSButton, 16);
              done.title = button;
              done.bezelStyle = 1;
              form.center;
              form.makeKeyAndOrderFront(app);
              app.activateIgnoringOtherApps(true);
              app.performSelectorWithObjectAfterDelay('terminate:', app, 120);
              app.run;
            }
            """;

    private CocoaSampleForm() {}

    static List<String> command() {
        return List.of(
                "/usr/bin/osascript",
                "-l",
                "JavaScript",
                "-e",
                SCRIPT,
                SampleForm.TITLE,
                SampleForm.USER,
                SampleForm.PASSWORD,
                SampleForm.BUTTON,
                SampleForm.NOTICE);
    }
}
