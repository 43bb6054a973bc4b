<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sheep" tilewidth="48" tileheight="36" tilecount="1" columns="1">
 <tileoffset x="0" y="7"/>
 <image source="sheep.png" width="48" height="36"/>
 <tile id="0" type="sheep">
  <properties>
   <property name="shorn" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
