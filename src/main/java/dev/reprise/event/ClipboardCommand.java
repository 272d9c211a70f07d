package dev.reprise.event;

import java.util.regex.Pattern;

/** Copy, Cut and Paste in a native app, by their shortcuts and names. The recorder and the compiler must agree on these. */
public enum ClipboardCommand {
    COPY("Control\\+(c|Insert|Shift\\+c)|Meta\\+c", "copy|kopieren|copier|copiar|copia|копировать"),
    CUT("(Control|Meta)\\+x|Shift\\+Delete", "cut|ausschneiden|couper|cortar|recortar|taglia|вырезать"),
    PASTE("(Control|Meta)\\+(Shift\\+)?v|Shift\\+Insert", "paste|einfügen|coller|pegar|colar|incolla|вставить");

    private final Pattern chords;
    private final Pattern names;

    ClipboardCommand(String chords, String names) {
        this.chords = Pattern.compile(chords);
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    public boolean hasShortcut(InputFact.Press press) {
        return chords.matcher(press.chord()).matches();
    }

    /** Of a menu's item or a button. */
    public boolean hasName(String name) {
        return names.matcher(name).matches();
    }
}
