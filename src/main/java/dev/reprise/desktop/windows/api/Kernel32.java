package dev.reprise.desktop.windows.api;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import org.jspecify.annotations.Nullable;

/** Processes and threads. */
public interface Kernel32 extends Library {
    Kernel32 KERNEL32 = Native.load("kernel32", Kernel32.class);

    long GetModuleHandleW(@Nullable WString name);

    int GetCurrentThreadId();

    long OpenProcess(int access, boolean inherit, int process);

    boolean QueryFullProcessImageNameW(long process, int flags, char[] path, int[] length);

    int WaitForSingleObject(long handle, int milliseconds);

    boolean GetExitCodeProcess(long process, int[] code);

    boolean CloseHandle(long handle);

    Pointer GetCommandLineW();

    long LocalFree(Pointer memory);
}
