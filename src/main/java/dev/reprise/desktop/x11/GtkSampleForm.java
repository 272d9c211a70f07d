package dev.reprise.desktop.x11;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import dev.reprise.desktop.SampleForm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@link SampleForm} in GTK 3, which nearly every Linux desktop has. It is a process of its own, as any app is. */
public final class GtkSampleForm {
    private static final String LIBRARY = "libgtk-3.so.0";
    private static final int VERTICAL = 1;
    private static final int CENTRED = 1;
    private static final int SPACING = 12;

    interface Gtk extends Library {
        boolean gtk_init_check(@Nullable Pointer count, @Nullable Pointer arguments);

        Pointer gtk_window_new(int type);

        void gtk_window_set_title(Pointer window, String title);

        void gtk_window_set_position(Pointer window, int position);

        void gtk_window_set_keep_above(Pointer window, boolean above);

        void gtk_container_set_border_width(Pointer container, int width);

        void gtk_container_add(Pointer container, Pointer widget);

        Pointer gtk_box_new(int orientation, int spacing);

        Pointer gtk_label_new(String text);

        Pointer gtk_entry_new();

        void gtk_entry_set_visibility(Pointer entry, boolean visible);

        Pointer gtk_widget_get_accessible(Pointer widget);

        void atk_object_set_name(Pointer accessible, String name);

        Pointer gtk_button_new_with_label(String label);

        NativeLong g_signal_connect_data(
                Pointer object,
                String signal,
                Pointer handler,
                @Nullable Pointer data,
                @Nullable Pointer release,
                int flags);

        void gtk_widget_show_all(Pointer widget);

        void gtk_main();
    }

    private GtkSampleForm() {}

    public static void main(String[] arguments) {
        Gtk gtk = Native.load(LIBRARY, Gtk.class);
        if (!gtk.gtk_init_check(null, null)) {
            System.exit(1);
        }

        Pointer window = gtk.gtk_window_new(0);
        gtk.gtk_window_set_title(window, SampleForm.TITLE);
        gtk.gtk_window_set_position(window, CENTRED);
        gtk.gtk_window_set_keep_above(window, true);
        gtk.gtk_container_set_border_width(window, SPACING);
        Pointer column = gtk.gtk_box_new(VERTICAL, SPACING);
        gtk.gtk_container_add(window, column);
        gtk.gtk_container_add(column, gtk.gtk_label_new(SampleForm.NOTICE));
        for (String name : List.of(SampleForm.USER, SampleForm.PASSWORD)) {
            Pointer field = gtk.gtk_entry_new();
            gtk.gtk_entry_set_visibility(field, name.equals(SampleForm.USER));
            gtk.atk_object_set_name(gtk.gtk_widget_get_accessible(field), name);
            gtk.gtk_container_add(column, field);
        }
        Pointer button = gtk.gtk_button_new_with_label(SampleForm.BUTTON);
        gtk.gtk_container_add(column, button);
        Pointer quit = NativeLibrary.getInstance(LIBRARY).getFunction("gtk_main_quit");
        gtk.g_signal_connect_data(window, "destroy", quit, null, null, 0);
        gtk.gtk_widget_show_all(window);
        gtk.gtk_main();
    }
}
