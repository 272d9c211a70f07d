package dev.reprise.desktop.windows.api;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import org.jspecify.annotations.Nullable;

/** Windows, hooks and input. */
public interface User32 extends Library {
    User32 USER32 = Native.load("user32", User32.class);

    interface HOOKPROC extends Callback {
        long invoke(int code, long message, Pointer event);
    }

    interface WINEVENTPROC extends Callback {
        void invoke(long hook, int event, long window, int object, int child, int thread, int time);
    }

    interface WNDENUMPROC extends Callback {
        boolean invoke(long window, long data);
    }

    long SetWindowsHookExW(int kind, HOOKPROC hook, long module, int thread);

    boolean UnhookWindowsHookEx(long hook);

    long CallNextHookEx(long hook, int code, long message, Pointer event);

    long SetWinEventHook(int first, int last, long module, WINEVENTPROC hook, int process, int thread, int flags);

    boolean UnhookWinEvent(long hook);

    int GetMessageW(Structs.MSG message, long window, int first, int last);

    boolean PeekMessageW(Structs.MSG message, long window, int first, int last, int remove);

    boolean TranslateMessage(Structs.MSG message);

    long DispatchMessageW(Structs.MSG message);

    boolean PostThreadMessageW(int thread, int message, long first, long second);

    boolean PostMessageW(long window, int message, long first, long second);

    long SendMessageTimeoutW(
            long window,
            int message,
            @Nullable Pointer first,
            @Nullable Pointer second,
            int flags,
            int milliseconds,
            long[] result);

    long SetTimer(long window, long id, int milliseconds, @Nullable Pointer callback);

    boolean GetLastInputInfo(Structs.LASTINPUTINFO info);

    int GetClipboardSequenceNumber();

    long OpenInputDesktop(int flags, boolean inherit, int access);

    boolean CloseDesktop(long desktop);

    short GetAsyncKeyState(int key);

    short GetKeyState(int key);

    long GetKeyboardLayout(int thread);

    int ToUnicodeEx(int key, int scanCode, byte[] state, char[] text, int room, int flags, long layout);

    int MapVirtualKeyExW(int code, int mapping, long layout);

    short VkKeyScanExW(char character, long layout);

    int SendInput(int count, Structs.INPUT inputs, int size);

    boolean GetCursorPos(Structs.POINT point);

    boolean SetCursorPos(int x, int y);

    boolean EnumWindows(WNDENUMPROC each, long data);

    long FindWindowExW(long parent, long after, WString className, @Nullable WString title);

    long GetForegroundWindow();

    boolean SetForegroundWindow(long window);

    boolean GetGUIThreadInfo(int thread, Structs.GUITHREADINFO info);

    long GetWindow(long window, int relation);

    long GetAncestor(long window, int which);

    long WindowFromPoint(long packedPoint);

    int GetWindowThreadProcessId(long window, int[] process);

    int GetWindowLongW(long window, int index);

    int RealGetWindowClassW(long window, char[] name, int room);

    int InternalGetWindowText(long window, char[] text, int room);

    boolean IsWindow(long window);

    boolean IsWindowVisible(long window);

    boolean IsIconic(long window);

    boolean GetWindowInfo(long window, Structs.WINDOWINFO info);

    long GetMenu(long window);

    boolean GetMenuItemRect(long window, long menu, int position, Structs.RECT box);

    long CreateWindowExW(
            int extendedStyle,
            WString className,
            WString text,
            int style,
            int x,
            int y,
            int width,
            int height,
            long parent,
            long menu,
            long module,
            long data);

    int GetSystemMetrics(int which);

    boolean SetProcessDpiAwarenessContext(long context);

    long GetThreadDpiAwarenessContext();

    int GetAwarenessFromDpiAwarenessContext(long context);

    int GetDpiForSystem();

    long GetDC(long window);

    int ReleaseDC(long window, long context);
}
